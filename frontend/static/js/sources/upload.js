import { ApiError, api } from "../shared/api.js";

const PIECE_BYTES = 4 << 20;
const RETRY_DELAYS_S = [1, 2, 4, 8, 15, 30, 30, 30];

/**
 * Sends files piece by piece, taking up each where the server says it stopped.
 * @param {number} projectId
 * @param {File[]} files
 * @param {(sent: number, total: number) => void} onProgress
 * @returns {Promise<number[]>} the uploads' ids
 */
export async function uploadAll(projectId, files, onProgress) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const ids = [];
  let done = 0;
  for (const file of files) {
    const described = { name: file.webkitRelativePath || file.name, size: file.size, stamp: `${file.lastModified}` };
    let { id, received } = await insisting(() => api(`/api/projects/${projectId}/uploads/`, described));
    while (received < file.size) {
      onProgress(done + received, total);
      const piece = file.slice(received, received + PIECE_BYTES, "application/octet-stream");
      ({ received } = await insisting(() => api(`/api/uploads/${id}/?offset=${received}`, piece, { method: "PUT" })));
    }
    done += file.size;
    ids.push(id);
  }
  return ids;
}

/** Rides out a dropped link or a restart of the server. @param {() => Promise<any>} call */
async function insisting(call) {
  for (const delay of RETRY_DELAYS_S) {
    try {
      return await call();
    } catch (error) {
      if (error instanceof ApiError && error.status < 500) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay * 1000));
    }
  }
  return call();
}
