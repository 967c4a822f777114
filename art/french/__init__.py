"""The French-suited pack, after the Genoese and Piedmontese patterns."""
