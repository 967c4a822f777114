"""The table page: one seat's views, turned into values that a template only has to print."""
