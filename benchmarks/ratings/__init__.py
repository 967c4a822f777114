"""Whether ratings are true, and whether they can be had by cheating."""
