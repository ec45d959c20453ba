"""The world tour: fifty short rounds along a route on the map."""
