"""Decodes the pictures that tile services send, and tells placeholders from imagery."""

import io
import struct

import cv2
import numpy as np
from PIL import Image

from inference.imagery.pixels import blacken, outside_black_collar
from inference.imagery.source import Pixels, Rgb

MAX_SIDE_PX = 2048
# OpenCV's flags for grey are the bare factors, which combine with the flag for RGB.
SHRINK_FLAGS = {
    1: 0,
    2: cv2.IMREAD_REDUCED_GRAYSCALE_2,
    4: cv2.IMREAD_REDUCED_GRAYSCALE_4,
    8: cv2.IMREAD_REDUCED_GRAYSCALE_8,
}
FRAME_MARKERS = {0xC0, 0xC1, 0xC2}


class NotAPictureError(ValueError):
    pass


class HugePictureError(NotAPictureError):
    pass


def jpeg_size(data: bytes) -> tuple[int, int] | None:
    """Width and height from the header, so that no huge picture is ever decoded."""
    at = 2
    while data.startswith(b"\xff\xd8") and at + 9 <= len(data) and data[at] == 0xFF:
        marker, length, _, height, width = struct.unpack_from(">BHBHH", data, at + 1)
        if marker in FRAME_MARKERS:
            return width, height
        if marker not in (0xC4, 0xDB, 0xDD) and not 0xE0 <= marker <= 0xFE:
            break
        at += 2 + length
    return None


def decode_jpeg(data: bytes, shrink: int = 1) -> Rgb:
    flags = SHRINK_FLAGS[shrink] | cv2.IMREAD_COLOR_RGB | cv2.IMREAD_IGNORE_ORIENTATION
    rgb = cv2.imdecode(np.frombuffer(data, np.uint8), flags)
    if rgb is None:
        raise NotAPictureError
    return np.asarray(rgb)


def decode(data: bytes) -> Pixels:
    if (size := jpeg_size(data)) and min(size) > 0 and max(size) <= MAX_SIDE_PX:
        rgb = decode_jpeg(data)  # nearly twice as fast as Pillow
        return blacken(rgb, outside_black_collar(rgb))
    try:
        with Image.open(io.BytesIO(data), formats=["JPEG", "PNG", "WEBP", "GIF"]) as image:
            if max(image.size) > MAX_SIDE_PX:
                raise HugePictureError
            if image.has_transparency_data:
                rgba = np.asarray(image.convert("RGBA"))
                rgb = np.asarray(cv2.cvtColor(rgba, cv2.COLOR_RGBA2RGB))
                return blacken(rgb, (rgba[..., 3] > 127) & outside_black_collar(rgb))
            rgb = np.asarray(image if image.mode == "RGB" else image.convert("RGB"))
    except (HugePictureError, Image.DecompressionBombError):
        raise HugePictureError from None
    except (OSError, SyntaxError, ValueError):
        raise NotAPictureError from None
    return blacken(rgb, outside_black_collar(rgb))


def is_placeholder(rgb: Rgb) -> bool:
    """A blank picture, or a few words on flat light grey. No ground is as even as that."""
    probes = rgb[3::11, 3::11].reshape(-1, 3).astype(np.int32)
    colours, counts = np.unique(probes @ (1 << 16, 1 << 8, 1), return_counts=True)
    colour = int(colours[counts.argmax()]).to_bytes(3) if counts.size else b"\0"
    if min(colour) < 160 or max(colour) - min(colour) > 12:
        return False
    # An overexposed roof is pure white too, but seldom from edge to edge.
    return bool(counts.max() >= len(probes) * (1 if min(colour) >= 250 else 0.7))


def encode_jpeg(rgb: Rgb, quality: int) -> bytes:
    bgr = cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR)
    return cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def encode(pixels: Pixels) -> tuple[bytes, str]:
    """A picture for a browser and its content type: JPEG, or PNG where it needs transparency."""
    if pixels.valid.all():
        return encode_jpeg(pixels.rgb, 85), "image/jpeg"
    bgra = np.dstack([pixels.rgb[..., ::-1], pixels.valid * np.uint8(255)])
    return cv2.imencode(".png", bgra)[1].tobytes(), "image/png"
