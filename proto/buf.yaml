version: v2
lint:
  use:
    - STANDARD
  # Every service that follows the ends of games has the same method, with the same messages.
  except:
    - RPC_REQUEST_RESPONSE_UNIQUE
