"""How the site is going, for its staff: running totals by day, and the page that draws them."""
