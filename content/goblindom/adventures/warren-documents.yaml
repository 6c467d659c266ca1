# The warren on paper. One seed gives the same warren in both.
documents:
  warren:
    title: A fresh warren
    template: adventure.html
    page: half
    source: original
    with: {adventure: warren}
  warren-page:
    title: A fresh warren on one page
    template: one-page-dungeon.html
    source: original
    with: {adventure: warren}
