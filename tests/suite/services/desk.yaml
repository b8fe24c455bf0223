openapi: 3.1.0
info: {title: Desk, version: 1}
servers:
  - url: https://{tenant}.desk.invalid/api/{version}
    variables: {tenant: {default: acme}, version: {default: v2}}
security: [{bearer: []}]
x-ticket-reply: &ticket
  description: The ticket.
  content: {application/json: {schema: {$ref: "#/components/schemas/Ticket"}}}
paths:
  /tickets.json:
    get:
      operationId: tickets/list
      parameters:
        - {name: tags, in: query, explode: false, schema: {type: array, items: {type: string}}}
        - {name: ids, in: query, style: pipeDelimited, schema: {type: array, items: {type: integer}}}
        - {name: label, in: query, schema: {type: array, items: {type: string}}}
        - {name: filter, in: query, style: deepObject, schema: {type: object}}
        - {name: session, in: cookie, schema: {type: string}}
        - {name: q, in: query, schema: {type: string}}
        - {name: page, in: query, schema: {type: integer}}
      responses:
        200:
          description: Tickets.
          headers: {Link: {schema: {type: string}}}
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Ticket"}}}}
    post:
      operationId: create-ticket
      requestBody: {$ref: "#/components/requestBodies/Ticket"}
      responses: {201: *ticket}
  /tickets/{ticket_id}.json:
    parameters: [{$ref: "#/components/parameters/TicketId"}]
    get:
      responses: {200: *ticket}
    patch:
      operationId: updateTicket
      requestBody: {$ref: "#/components/requestBodies/Ticket"}
      responses: {200: {<<: *ticket, description: Updated.}}
    delete:
      operationId: deleteTicket
      responses: {204: {description: Gone.}}
  # The platform has these paths too, and the first two names.
  /users:
    get:
      operationId: getUsers
      parameters:
        - {name: offset, in: query, schema: {type: integer}}
        - {name: limit, in: query, schema: {type: integer}}
      responses:
        200:
          description: Users.
          content:
            application/json:
              schema:
                properties:
                  total: {type: integer}
                  users: {type: array, items: {$ref: "#/components/schemas/User"}}
    post:
      operationId: addAgent
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/User"}}}}
      responses: {201: &user {description: The user., content: {application/json: {schema: {$ref: "#/components/schemas/User"}}}}}
  /users/{userId}:
    get:
      operationId: getUser
      responses: {200: *user}
  /events:
    get:
      operationId: listEvents
      parameters: [{name: cursor, in: query, schema: {type: string}}]
      responses:
        200:
          description: Events.
          content:
            application/json:
              schema:
                properties:
                  data: {type: array, items: {}}
                  meta: {properties: {next_cursor: {type: [string, "null"]}}}
  /issues:
    post:
      operationId: openIssue
      requestBody: {content: {application/json: {schema: {type: object}}}}
      responses: {201: *ticket}
  /issues/{slug}:
    get: {operationId: twin, responses: {200: *ticket}}
    delete: {operationId: twin, responses: {204: {description: Gone.}}}
  /messages/{id}:
    post:
      operationId: sendMessage
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
        - {name: id, in: query, schema: {type: string}}
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema: {properties: {To: {type: string}, Media: {type: array, items: {type: string}}, meta: {type: object}}}
      responses: {204: {description: Sent.}}
  /attachments:
    post:
      operationId: attach
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema: {properties: {note: {type: string}, file: {type: string, format: binary}}}
      responses: {204: {description: Kept.}}
  /status:
    get: {operationId: deskStatus, security: [], responses: {204: {description: Up.}}}
  /broken:
    delete: {operationId: purge, parameters: [{$ref: "#/components/parameters/Gone"}]}
  /elsewhere:
    get: {operationId: elsewhere, servers: [{url: "https://files.other.invalid"}]}
components:
  securitySchemes:
    bearer: {type: http, scheme: bearer}
  parameters:
    TicketId: {name: ticket_id, in: path, required: true, schema: {type: integer}}
  requestBodies:
    Ticket: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/Ticket"}}}}
  schemas:
    Record: {properties: {id: {type: integer, readOnly: true}}}
    Ticket:
      allOf:
        - $ref: "#/components/schemas/Record"
        - properties:
            subject: {type: string}
            priority: {anyOf: [{type: integer}, {type: "null"}]}
            userId: {type: string}
    User: {properties: {id: {type: string, readOnly: true}, name: {type: string}}}
