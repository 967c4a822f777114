"""A guest carries their matches to another device, or to an installed app, by a short code."""
