"""Where the others at home stand, on a result, and handing over to one of them."""
