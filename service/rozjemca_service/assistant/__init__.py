"""The assistant joins the rules' text to the engine: it finds the rule and plays the situation."""
