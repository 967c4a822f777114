"""The text that other programs read and write: match records and the bot protocol."""
