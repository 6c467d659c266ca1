pack: {title: Uneven}
theme: {columns: 2, column_widths: 3 2}
