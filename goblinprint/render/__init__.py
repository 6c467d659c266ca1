"""Values to HTML to PDF: pages that flow, and blanks that are stamped."""
