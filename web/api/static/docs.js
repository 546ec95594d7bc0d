SwaggerUIBundle({
  url: new URL("openapi.json", location.href).href,
  dom_id: "#swagger-ui",
  deepLinking: true,
  // By default Swagger sends the document's address to an outside validator.
  validatorUrl: null,
});
