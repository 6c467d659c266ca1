pack: {title: Fen Folk, publisher: Sluice Press, credits: "**Pictures** by the artist."}
documents:
  zine:
    template: zine.html
    page: half
    chapters: [book.md]
    with:
      {index: [lantern], notes: no, made_with: no, cover_focus: bottom, back_focus: [30, 70],
       spot_art: [creatures/fat-rat]}
