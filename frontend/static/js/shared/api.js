/** The server refused a request. `message` is fit to show to the user. */
export class ApiError extends Error {
  /** @param {number} status @param {unknown} body */
  constructor(status, body) {
    super(sentences(body).join(" ") || `The server answered ${status}. Try again in a moment.`);
    this.status = status;
  }
}

/**
 * Calls the API, by GET unless there is a body. A body that is not FormData or a Blob goes as JSON.
 * @param {string} url
 * @param {unknown} [body]
 * @param {RequestInit} [options]
 * @returns {Promise<any>}
 */
export async function api(url, body, options = {}) {
  const raw = body === undefined || body instanceof FormData || body instanceof Blob;
  const response = await fetch(url, {
    method: body === undefined ? "GET" : "POST",
    body: raw ? body : JSON.stringify(body),
    ...options,
    headers: {
      "X-CSRFToken": csrfToken(),
      "X-Page-User": document.body.dataset.user ?? "",
      ...(raw ? {} : { "Content-Type": "application/json" }),
      ...options.headers,
    },
  });
  return answerOf(response);
}

/** @param {Response} response @returns {Promise<any>} */
export async function answerOf(response) {
  const answer = response.headers.get("Content-Type")?.includes("json") ? await response.json() : null;
  if (!response.ok) throw new ApiError(response.status, answer);
  return answer;
}

/** From the cookie, since logging in again changes it under an open page. */
function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
}

/** @param {unknown} errors @param {string} [field] @returns {string[]} */
function sentences(errors, field = "detail") {
  if (typeof errors === "string") {
    return [["detail", "non_field_errors"].includes(field) ? errors : `${field.replaceAll("_", " ")}: ${errors}`];
  }
  return Object.entries(errors ?? {}).flatMap(([key, inner]) => sentences(inner, /^\d+$/.test(key) ? field : key));
}
