pack: {extends: ../base}
documents:
  tents: {template: standees.html, finish: tents}
  heroes: {template: sheet.html, each: characters, role: pregens}
