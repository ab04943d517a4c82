"""An OpenAI-compatible server on loopback, whose replies a test chooses."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace


def completion(content=None, calls=(), finish="stop"):
    """`calls` are pairs of a name and the arguments' text."""
    made = [{"id": "x", "type": "function", "function": {"name": name, "arguments": args}} for name, args in calls]
    message = {"role": "assistant", "content": content, "tool_calls": made}
    usage = {"prompt_tokens": 100, "completion_tokens": 7}
    return 200, {"choices": [{"message": message, "finish_reason": finish}], "usage": usage}


def refusal(status, message):
    return status, {"error": {"message": message}}


@contextmanager
def serving(answer, decode=None):
    """`answer` takes a request's body, and returns a status and a body, or None to hang up.

    With `decode`, from token ids to text, it has vLLM's /detokenize too.
    """
    seen = SimpleNamespace(bodies=[], headers=[], answer=answer)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            reply = refusal(404, "no such route")
            if self.path == "/v1/chat/completions":
                seen.bodies.append(body)
                seen.headers.append(self.headers)
                reply = seen.answer(body)
            elif self.path == "/detokenize" and decode:
                reply = 200, {"prompt": decode(body["tokens"])}
            if reply:
                text = (reply[1] if isinstance(reply[1], str) else json.dumps(reply[1])).encode()
                with suppress(ConnectionError):
                    self.send_response(reply[0])
                    self.send_header("Retry-After", "0")
                    self.send_header("Content-Length", str(len(text)))
                    self.end_headers()
                    self.wfile.write(text)

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.socket.listen(64)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        seen.url = f"http://127.0.0.1:{server.server_port}/v1"
        try:
            yield seen
        finally:
            server.shutdown()
