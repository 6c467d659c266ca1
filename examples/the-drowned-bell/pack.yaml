# The Drowned Bell: a whole zine, from Markdown, YAML and pictures.
# Build it with:  goblinprint build examples/the-drowned-bell --only zine
# Then try:       --theme punk, --printer lulu or --for digital
pack:
  title: The Drowned Bell
  tagline: Four low tides for Wrack & Lantern
  extends: ../wrack-and-lantern       # its rules, tables and monsters can be placed in the chapters
  author: the goblinprint project
  licence: CC BY 4.0
  source: stated                      # so that nothing here is marked as a house rule
  language: en
  credits: |
    **Words, pictures and map** were made for the goblinprint project by an AI model. The adventure
    has not been playtested.

    **You need** the rules of *Wrack & Lantern*, a set of dice, and two to five players who do not
    mind wet feet. Every monster that the adventure uses is printed here.

    **You may** copy, change and sell any of it, if you give credit and say what you changed. The
    terms are those of the Creative Commons Attribution 4.0 International licence, at
    creativecommons.org/licenses/by/4.0.

    **At the table,** expect deep water, drowning and the polite dead. Ask first, and leave out
    whatever spoils anybody's evening.

theme:
  name: classic
  accent: "#1d5563"
  chapter_colours: ["#1d5563", "#9c3d22"]

documents:
  zine:
    template: zine.html
    page: half
    chapters:
      - chapters/ten-past-two.md
      - chapters/little-ebbing.md
      - chapters/the-walk-out.md
      - chapters/great-ebbing.md
      - chapters/salvage.md
      - chapters/three-errands.md
      - chapters/the-abbey.md
      - chapters/bestiary.md
      - chapters/high-water.md
      - chapters/at-the-table.md
    with:
      cover_art: art/cover.svg
      cover_focus: [56, 45]           # the tower stays in view when the picture is cropped
      back_art: art/handbell.svg
      blurb: |
        Two hundred years ago the sea came for Great Ebbing, and nobody rang the alarm. The citizens have not been told. They are still down there, going to work.

        Now the bell has begun to hum, and three people will pay you to do three different things about it.
      spot_art: [art/lantern.svg, art/boots.svg, art/anchor.svg, art/handbell.svg]
      index: [Old Patience, clapper, bell rope, warrant, Sodden, Quill, Marl, Tench, Brother Anselm]
