/** Many positions as dots, drawn into canvas tiles so that panning redraws nothing. */
export class Dots extends L.GridLayer {
  /** In pixels at zoom 0. @type {L.Point[]} */
  #points = [];

  /** @param {{lon: number[], lat: number[]}} positions */
  show({ lon, lat }) {
    this.#points = lon.map((east, index) => L.CRS.EPSG3857.latLngToPoint({ lng: east, lat: lat[index] }, 0));
    this.redraw();
  }

  /** @param {L.Coords} tile */
  createTile(tile) {
    const canvas = Object.assign(document.createElement("canvas"), { width: 256, height: 256 });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const [scale, radius] = [2 ** tile.z, Math.min(Math.max(tile.z - 14.5, 0.75), 4)];
    pen.fillStyle = "#ffd84d";
    for (const point of this.#points) {
      const x = point.x * scale - tile.x * 256;
      const y = point.y * scale - tile.y * 256;
      if (x < -8 || y < -8 || x > 264 || y > 264) continue;
      if (radius < 2) pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
      else {
        pen.beginPath();
        pen.arc(x, y, radius, 0, 2 * Math.PI);
        pen.fill();
        pen.stroke();
      }
    }
    return canvas;
  }
}
