# The warren on paper. One seed gives the same warren in both.
documents:
  warren:
    title: A fresh warren
    template: warren.html
    page: half
    source: original
    with: {adventure: warren}
  warren-page:
    title: A fresh warren on one page
    template: warren-page.html
    source: original
    with: {adventure: warren}
