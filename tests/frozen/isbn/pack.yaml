pack: {title: Numbered, isbn: 978-0-306-40615-7}
