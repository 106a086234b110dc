"""Game IDs of Simon Tatham's puzzle collection: `PARAMETERS:DESCRIPTION`."""
