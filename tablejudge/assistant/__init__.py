"""The judge as tools for an assistant, over the Model Context Protocol. docs/assistant.md is the guide."""
