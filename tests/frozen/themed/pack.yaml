pack: {title: Themed, seed: s}
theme:
  name: classic
  label_font: Cinzel
  book_font: Archivo Narrow
  capitals: yes
  stylesheet: house.css
  trim: 6×9
  text_size: 9 pt
  leading: 12pt
  margins: {top: 15mm, outer: 0.6in, bottom: 1.5 cm, inner: 25}
  justify: yes
  running_heads: top
  columns: 1
  column_gap: 8mm
  page_background: "#f7f1e1"
  page_border: double
  chapter_colours: ["#aa0000", "#0000aa"]
documents:
  zine: {template: zine.html, page: half, chapters: [book.md], with: {contents: no}}
