"""Files that GDAL would read to the end although they are cut off. Each must be refused, and the whole one must not."""

import ctypes
import ctypes.util
import gzip
import os
import shutil
import struct
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal, gdal_array, osr

gdal.UseExceptions()

HEIGHT, WIDTH = 7, 9
WHOLE = f"{WIDTH}x{HEIGHT}+0+0"


def save(name, driver, *options, bands=1, dtype="u1"):
    dataset = gdal.GetDriverByName("MEM").CreateCopy("", gdal_array.OpenArray(np.ones((bands, HEIGHT, WIDTH), dtype)))
    dataset.SetGeoTransform((0, 1, 0, HEIGHT, 0, -1))
    dataset.SetProjection(osr.SRS_WKT_WGS84_LAT_LONG)
    gdal.GetDriverByName(driver).CreateCopy(name, dataset, options=options)


@pytest.fixture
def refuses_cuts(puri):
    """Copies the folder for each count of bytes to take from `part`, and gives puri the names in every copy."""

    def check(names, part, counts=(1,), spare=0):
        """The last `spare` bytes hold no pixels, so the file is whole without them."""
        files = list(Path().iterdir())
        for count in (0, *counts):
            os.mkdir(f"less{count}")
            for file in files:
                shutil.copy(file, f"less{count}")
            os.truncate(f"less{count}/{part}", os.path.getsize(part) - spare - count)
        cut = [f"less{count}/{name}" for count in counts for name in names]
        done = puri("rect", *(f"less0/{name}" for name in names), *cut, status=2)
        assert done.stdout.splitlines() == [f"less0/{name}\t{WHOLE}" for name in names], done.stderr
        for name, error in zip(cut, done.stderr.splitlines(), strict=True):
            assert name in error
            assert part in error
            assert "is cut off" in error

    return check


def with_vrt(name, source=None):
    gdal.Translate("a.vrt", source or name, format="VRT")
    return [name, "a.vrt"]


def write_envi(pixels, code, interleave="bsq", offset=0, pack=None):
    Path("a.img").write_bytes((pack or bytes)(bytes(offset) + pixels))
    Path("a.hdr").write_text(
        f"ENVI\nsamples = {WIDTH}\nlines = {HEIGHT}\nbands = 3\nheader offset = {offset}\ndata type = {code}\n"
        f"interleave = {interleave}\nbyte order = 0\nfile compression = {int(bool(pack))}\n"
    )


@pytest.mark.parametrize(
    ("code", "dtype", "interleave", "offset"),
    [(1, "u1", "bsq", 1000), (2, "<i2", "bil", 7), (4, "<f4", "bip", 512), (5, "<f8", "bsq", 0), (13, "<u4", "bip", 1)],
)
def test_envi(refuses_cuts, code, dtype, interleave, offset):
    write_envi(np.ones(3 * HEIGHT * WIDTH, dtype).tobytes(), code, interleave, offset)
    refuses_cuts(with_vrt("a.img"), "a.img", (1, 150))


def test_envi_that_is_compressed(refuses_cuts, puri):
    pixels = np.random.default_rng(1).integers(1, 999, 3 * HEIGHT * WIDTH).astype("<u2").tobytes()
    write_envi(pixels, 12, offset=50, pack=gzip.compress)
    refuses_cuts(with_vrt("a.img"), "a.img", (12, 200))
    write_envi(pixels[:-1], 12, offset=50, pack=gzip.compress)
    assert "is cut off" in puri("rect", "a.img", status=2).stderr


def test_envi_too_short_for_gdal_to_open(puri):
    save("a.img", "ENVI", bands=12)
    os.truncate("a.img", 20)
    assert "too small" in puri("rect", "a.img", status=2).stderr


def test_envi_that_starts_like_utf16(puri):
    write_envi(b"\xff\xfe" * (3 * HEIGHT * WIDTH), 12)
    assert puri("rect", "a.img").stdout == WHOLE + "\n"


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize(("scale", "cell", "dtype"), [(0xE0, 0x00, "u1"), (0xE2, 0x26, "i4"), (0xEB, 0x5A, "f4")])
def test_pcraster(refuses_cuts, order, scale, cell, dtype):
    """GDAL writes only this machine's byte order."""
    main = struct.pack(order + "32sHIHIHI", b"RUU CROSS SYSTEM MAP FORMAT", 2, 0, 1, 0, 1, 1)
    extreme = np.ones(1, order + dtype).tobytes()
    raster = struct.pack(order + "HH8s8sddIIddd", scale, cell, extreme, extreme, 0, 0, HEIGHT, WIDTH, 1, 1, 0)
    Path("a.map").write_bytes(main.ljust(64, b"\0") + raster.ljust(192, b"\0") + extreme * (HEIGHT * WIDTH))
    refuses_cuts(with_vrt("a.map"), "a.map", (1, 40))


def write_netcdf(mode, records, variables):
    """By libnetcdf, since GDAL writes few layouts. Each variable is a NumPy type and the letters of its dimensions."""
    library = ctypes.CDLL(ctypes.util.find_library("netcdf"))
    lengths = {"t": records, "y": HEIGHT, "x": WIDTH}
    types = {"i1": 1, "i2": 3, "f4": 5, "f8": 6, "u2": 8}
    file, unused = ctypes.c_int(), ctypes.byref(ctypes.c_int())

    def call(name, *arguments):
        assert getattr(library, f"nc_{name}")(*arguments) == 0

    call("create", b"a.nc", mode, ctypes.byref(file))
    for letter, length in lengths.items():
        call("def_dim", file, letter.encode(), ctypes.c_size_t(0 if letter == "t" else length), unused)
    call("put_att_text", file, -1, b"title", ctypes.c_size_t(5), b"odd 5")
    for number, (dtype, letters) in enumerate(variables):
        dimensions = (ctypes.c_int * 3)(*map(list(lengths).index, letters))
        call("def_var", file, b"v%d" % number, types[dtype], len(letters), dimensions, unused)
        call("put_att", file, number, b"steps", types["i2"], ctypes.c_size_t(3), bytes(6))
    call("enddef", file)
    for number, (dtype, letters) in enumerate(variables):
        values = np.ones([lengths[letter] for letter in letters], dtype)
        call("put_vara", file, number, (ctypes.c_size_t * 3)(), (ctypes.c_size_t * 3)(*values.shape), values.tobytes())
    call("close", file)


CDF1, CDF2, CDF5 = 0, 0x200, 0x20
NETCDF_LAYOUTS = [
    (0, [("i1", "yx")], 1),
    (0, [("f8", "x"), ("f4", "t"), ("f4", ""), ("i2", "yx")], 2),
    (1, [("f4", "tyx"), ("f8", "y")], 0),
    (3, [("i1", "tyx")], 0),
    (3, [("i2", "t"), ("f8", "x"), ("i1", "tyx")], 1),
]


@pytest.mark.parametrize("mode", [CDF1, CDF2])
@pytest.mark.parametrize(("records", "variables", "padding"), NETCDF_LAYOUTS)
def test_netcdf(puri, mode, records, variables, padding):
    write_netcdf(mode, records, variables)
    data = Path("a.nc").read_bytes()
    end = len(data) - padding
    Path("unpadded.nc").write_bytes(data[:end])
    for size in range(4, end):
        Path(f"cut{size}.nc").write_bytes(data[:size])
    done = puri("rect", "a.nc", "unpadded.nc", *Path().glob("cut*"), status=2)
    assert done.stdout == f"a.nc\t{WHOLE}\nunpadded.nc\t{WHOLE}\n"
    assert done.stderr.count("the netCDF data is cut off") == end - 4


def test_netcdf_with_64_bit_counts(puri):
    """Not every GDAL reads CDF-5, but none may call the whole file cut off."""
    write_netcdf(CDF5, 3, [("i2", "t"), ("u2", "tyx")])
    shutil.copy("a.nc", "cut.nc")
    os.truncate("cut.nc", os.path.getsize("a.nc") - 3)
    errors = puri("rect", "a.nc", "cut.nc", status=2).stderr.splitlines()
    assert [error for error in errors if "cut off" in error] == [
        "puri: cut.nc: the netCDF data is cut off before its end"
    ]


def test_netcdf_4_with_a_name_like_that_of_a_family_of_files(refuses_cuts):
    save("a0.nc", "netCDF", "FORMAT=NC4")
    refuses_cuts(["a0.nc"], "a0.nc")


def test_a_netcdf_variable_behind_two_vrts(refuses_cuts):
    write_netcdf(CDF1, 0, [("f4", "yx"), ("f4", "yx")])
    for name, source in (("a.vrt", 'NETCDF:"a.nc":v1'), ("b.vrt", "a.vrt"), ("c.vrt", "NETCDF:a.nc:v1")):
        write_vrt(name, f'><SimpleSource><SourceFilename relativeToVRT="1">{source}</SourceFilename></SimpleSource>')
    refuses_cuts(["a.vrt", "b.vrt", "c.vrt"], "a.nc")


def write_vrt(name, band):
    Path(name).write_text(
        f'<VRTDataset rasterXSize="{WIDTH}" rasterYSize="{HEIGHT}">'
        f'<VRTRasterBand dataType="Int16" band="1" {band}</VRTRasterBand></VRTDataset>'
    )


def test_a_vrt_that_names_itself(puri):
    write_vrt("a.vrt", '><SimpleSource><SourceFilename relativeToVRT="1">./a.vrt</SourceFilename></SimpleSource>')
    assert puri("rect", "a.vrt", status=2, timeout=60).stdout == ""


@pytest.mark.parametrize(("offset", "line"), [(10, 2 * WIDTH), (10 + 2 * WIDTH * (HEIGHT - 1), -2 * WIDTH)])
def test_bare_samples_that_a_vrt_lays_out(refuses_cuts, offset, line):
    Path("a.raw").write_bytes(b"\1" * (10 + 2 * WIDTH * HEIGHT))
    write_vrt(
        "a.vrt",
        'subClass="VRTRawRasterBand"><SourceFilename relativeToVRT="1">a.raw</SourceFilename>'
        f"<ImageOffset>{offset}</ImageOffset><LineOffset>{line}</LineOffset>",
    )
    refuses_cuts(["a.vrt"], "a.raw")


@pytest.mark.parametrize(
    ("name", "part", "how"),
    [
        ("a.img", "a.ige", ["HFA", "USE_SPILL=YES"]),
        ("a.mpr", "a.mp#", ["ILWIS"]),
        ("a.pix", "a.pix", ["PCIDSK"]),
        ("a.pix", "a.pix", ["PCIDSK", "INTERLEAVING=TILED"]),
        ("a.gpkg", "a.gpkg", ["GPKG"]),
    ],
)
def test_other_binary_formats(refuses_cuts, name, part, how):
    save(name, *how)
    refuses_cuts(with_vrt(name), part)


def test_pcidsk_with_a_file_for_each_band(refuses_cuts):
    save("a.pix", "PCIDSK", "INTERLEAVING=FILE", bands=3)
    refuses_cuts(["a.pix"], "a.002")


def test_a_fax(puri):
    dataset = gdal.GetDriverByName("MEM").Create("", 40, 40)
    dataset.GetRasterBand(1).WriteArray(np.random.default_rng(1).integers(0, 2, (40, 40)))
    dataset.GetRasterBand(1).SetMetadataItem("NBITS", "1", "IMAGE_STRUCTURE")
    gdal.GetDriverByName("CALS").CreateCopy("a.cal", dataset)
    assert puri("rect", "a.cal").stderr == ""
    os.truncate("a.cal", os.path.getsize("a.cal") - 20)
    assert "is cut off" in puri("rect", "a.cal", status=2).stderr


@pytest.mark.parametrize(
    "header",
    [
        f"ncols {WIDTH}\nnrows {HEIGHT}\nxllcorner 0\nyllcorner 0\ncellsize 1\n",
        f"north: {HEIGHT}\nsouth: 0\neast: {WIDTH}\nwest: 0\nrows: {HEIGHT}\ncols: {WIDTH}\n",
    ],
)
def test_an_ascii_grid(refuses_cuts, header):
    Path("a.asc").write_text(header + (" 1.25" * WIDTH + "\n") * HEIGHT)
    refuses_cuts(with_vrt("a.asc"), "a.asc", range(1, 8), spare=1)


POINTS = [(x, y) for y in range(HEIGHT, 0, -1) for x in range(WIDTH)]


def write_xyz(points, line="{} {} 1.25\n", header=""):
    Path("a.xyz").write_text(header + "".join(line.format(*point) for point in points), newline="")


@pytest.mark.parametrize(
    ("points", "line", "header"),
    [(POINTS, "{} {} 1.25\n", ""), (POINTS, "{},{},1.25\r\n", "X,Y,Z\r\n"), (sorted(POINTS), "{};{};1.25\n", "")],
)
def test_an_xyz_grid(refuses_cuts, points, line, header):
    write_xyz(points, line, header)
    refuses_cuts(with_vrt("a.xyz"), "a.xyz", range(1, 40), spare=len(line) - len(line.rstrip()))


@pytest.mark.parametrize("gaps", [[20, 62], [1, 2], [54], [58, 62], [8, 17, 61, 62]])
def test_a_sparse_xyz_grid_is_whole(mask_of, gaps):
    write_xyz(point for number, point in enumerate(POINTS) if number not in gaps)
    assert np.flatnonzero(np.logical_not(mask_of("a.xyz"))).tolist() == gaps
    assert mask_of.notes == ""


def test_a_last_value_that_may_lack_digits_gets_a_note(puri):
    write_xyz(POINTS, "\n{} {} 12", "X Y Z")
    done = puri("rect", "a.xyz")
    assert done.stdout == WHOLE + "\n"
    assert "no line end" in done.stderr
