"""The pack of Treviso: Italian suits, mottoes on the aces and two-headed courts."""
