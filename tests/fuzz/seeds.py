"""Writes small files for the fuzzers to start from. Usage: seeds.py FOLDER"""

import io
import sys
from pathlib import Path

import numpy as np
import png
import tifffile
from PIL import Image

PIXELS = np.random.default_rng(1).integers(0, 4, (18, 20, 3), "u1") * 80
SIGNATURE_BYTES = {"png": 8, "jpeg": 2, "tiff": 2, "netpbm": 1, "npy": 6}
EXIF = Image.Exif()
EXIF[274] = 6


def written(write):
    file = io.BytesIO()
    write(file)
    return file.getvalue()


def saved(mode, kind, **options):
    return written(lambda file: Image.fromarray(PIXELS).convert(mode).save(file, kind, **options))


def tiff(pixels=PIXELS, **options):
    return written(lambda file: tifffile.imwrite(file, pixels, **options))


def with_mask_and_page(file):
    with tifffile.TiffWriter(file) as writer:
        writer.write(PIXELS, tile=(16, 16))
        writer.write(PIXELS[..., 0] > 0, subfiletype=4, photometric="mask")
        writer.write(PIXELS)


def interlaced(file):
    png.Writer(20, 18, greyscale=False, interlace=True, transparent=(0, 0, 0)).write(
        file, PIXELS.reshape(18, -1).tolist()
    )


def netcdf_header():
    """Two records of a variable of three shorts."""
    name = (1, ord("a") << 24)
    dimensions = (10, 2, *name, 0, *name, 3)
    attributes = (12, 1, *name, 4, 1, 7)
    variables = (11, 1, *name, 2, 0, 1, *attributes, 3, 8, 136)
    return b"CDF\1" + np.array([2, *dimensions, *attributes, *variables], ">u4").tobytes()


SEEDS = {
    "png": [written(interlaced), *(saved(mode, "PNG", exif=EXIF) for mode in ("1", "P", "LA", "RGBA"))],
    "jpeg": [saved(mode, "JPEG", exif=EXIF, progressive=mode == "RGB") for mode in ("L", "RGB", "CMYK")],
    "tiff": [
        written(with_mask_and_page),
        tiff(PIXELS.astype("f2"), tile=(16, 16), photometric="rgb", extratags=[(42113, "s", 0, "80")]),
        tiff(np.moveaxis(PIXELS, 2, 0), planarconfig="separate", photometric="rgb", rowsperstrip=4, bigtiff=True),
        *(saved(mode, "TIFF", compression=how) for mode, how in (("1", "group4"), ("P", "tiff_lzw"), ("RGB", "jpeg"))),
        *(saved(mode, "TIFF") for mode in ("LA", "CMYK")),
    ],
    "netpbm": [saved("L", "PPM"), b"P7\nWIDTH 1\nHEIGHT 1\nDEPTH 4\nMAXVAL 9\nTUPLTYPE CMYK\nENDHDR\n\1\2\3\4"],
    "npy": [written(lambda file: np.save(file, np.asfortranarray(PIXELS[:3, :4, 0])))],
    "labels": [saved("P", "GIF"), EXIF.tobytes(), b"-1.#INF"],
    "endings": [
        netcdf_header(),
        b"RUU CROSS SYSTEM MAP FORMAT".ljust(256, b"\1"),
        b"\x89HDF\r\n\x1a\n\2\x08".ljust(48, b"\1"),
        b"PCIDSK  " + b"1".rjust(24),
        b"SQLite format 3\0\2\0" + bytes(82),
        b"X Y Z\n0 0 1.5\n1 0 2.5\n0 1 3.",
        b"ncols 2\nnrows 2\n1 2\n3 4",
    ],
    "inputs": [b"solution(['a',], (True, -1.5))", b'[[1,2],[]]\n"a"\n', b'x = 1  # \xb0\n"""\xb0"""\n/* \xb0 */'],
    "text": [
        b',a,b\n0,"1",0\n',
        b"x;y\n5.000;3\n",
        b"     [,1]\n[1,]    1\n",
        b"print(f([[1,0]], n=2))",
        b'[{"x": 5, y: 3}]',
    ],
}

for target, seeds in SEEDS.items():
    folder = Path(sys.argv[1], target)
    folder.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds):
        # An image's target takes a byte of options, and adds the signature itself.
        data = b"\0" + seed[SIGNATURE_BYTES[target] :] if target in SIGNATURE_BYTES else seed
        (folder / f"seed-{number}").write_bytes(data)
