"""The statute book and case law: real ministries and courts; invented laws, cases, rules and treaties."""
