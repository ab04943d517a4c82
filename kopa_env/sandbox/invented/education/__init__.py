"""Education: schools on NEIS and the education data platform, and HRDK's qualifications."""
