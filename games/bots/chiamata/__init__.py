"""What chiamata adds to the bots: the auction, and sides that have to be worked out."""
