"""The RESPONSE, ENVIRONMENT and ACTION axes, and the rewards made from them."""
