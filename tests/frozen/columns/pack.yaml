pack: {title: Uneven}
theme: {columns: 2, column_widths: 3 2}
documents:
  zine: {template: zine.html, page: half, chapters: book.md, isbn: 978-0-306-40615-7}
