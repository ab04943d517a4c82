"""Invented companies and markets, as OpenDART, KRX, KDIC and ECOS report them."""
