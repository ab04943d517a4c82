"""The expressways (`ex`) and the city of Seoul (`seoul`)."""
