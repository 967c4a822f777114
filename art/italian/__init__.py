"""The Italian pack, in the Neapolitan manner."""
