#pragma once

#include "text/phrase.hpp"

namespace puri::say {

// Files
PURI_PHRASE(format_not_read, "this is a {0} file; convert it to PNG, TIFF, JPEG, Netpbm, .npy or CSV",
            "{0} 파일은 읽지 못합니다. PNG, TIFF, JPEG, Netpbm, .npy, CSV 가운데 하나로 변환해 주세요");
PURI_PHRASE(format_left_out, "this puri cannot read {0}; convert it to Netpbm, .npy or CSV, or use the puri for Linux",
            "이 puri는 {0} 파일을 읽지 못합니다. Netpbm, .npy, CSV 가운데 하나로 변환하거나 리눅스용 puri를 써 주세요");
PURI_PHRASE(preview_left_out, "this puri cannot write the PNG of --preview; the one for Linux can",
            "이 puri는 --preview의 PNG를 만들지 못합니다. 리눅스용 puri를 써 주세요");
PURI_PHRASE(cut_off, "the {0} data is cut off before its end", "{0} 데이터가 중간에 잘려 있습니다");
PURI_PHRASE(cut_off_in, "the {0} data in {1} is cut off before its end",
            "{1} 파일의 {0} 데이터가 중간에 잘려 있습니다");
PURI_PHRASE(last_value_in_doubt, "its last line has no line end; if it was cut off, its last value may lack digits",
            "마지막 줄에 줄 바꿈이 없습니다. 파일이 잘린 것이라면 마지막 값의 뒷자리가 빠졌을 수 있습니다");
PURI_PHRASE(last_value_in_doubt_in,
            "the last line of {0} has no line end; if it was cut off, its last value may lack digits",
            "{0} 파일의 마지막 줄에 줄 바꿈이 없습니다. 파일이 잘린 것이라면 마지막 값의 뒷자리가 빠졌을 수 있습니다");
PURI_PHRASE(damaged, "the {0} data is damaged: {1}", "{0} 데이터가 손상되었습니다: {1}");
PURI_PHRASE(unsupported, "this {0} file has {1}, which puri does not read",
            "이 {0} 파일은 읽지 못합니다. 지원하지 않는 요소: {1}");
PURI_PHRASE(sample_kind, "an unusual kind of {0}-bit sample", "특수한 {0}비트 샘플");
PURI_PHRASE(complex_samples, "complex numbers", "복소수");
PURI_PHRASE(format_version, "the version {0}", "버전 {0}");
PURI_PHRASE(array_type, "the type {0} instead of bool, integer or float", "bool, 정수, 실수가 아닌 자료형 {0}");
PURI_PHRASE(
    array_shape,
    "a mask has two dimensions, but this array has the shape ({0}); for a stack of frames along the first axis, "
    "add --common; for a colour image, save image.any(axis={1})",
    "마스크는 2차원이어야 하는데 이 배열의 모양은 ({0})입니다. 첫 번째 축으로 쌓은 프레임이라면 --common을 붙이고, "
    "컬러 이미지라면 image.any(axis={1})의 결과를 저장하세요");
PURI_PHRASE(stack_or_colours, "it was read as {0} frames of {1} columns; for a colour image, save image.any(axis=2)",
            "{1}열짜리 프레임 {0}개로 읽었습니다. 컬러 이미지라면 image.any(axis=2)의 결과를 저장하세요");
PURI_PHRASE(
    xyz_or_board,
    "the rows look like the X, Y and value of a grid's points; to read them so, give a file whose name ends in "
    ".xyz; for a board of three columns, put a line ROWS 3 above it",
    "각 행이 격자점의 X, Y, 값처럼 보입니다. 그렇게 읽으려면 이름이 .xyz로 끝나는 파일로 지정하고, 3열짜리 보드라면 "
    "첫 줄에 행과 열의 수를 적어 주세요");
PURI_PHRASE(bad_field, "{0} cannot be {1}", "{0} 값이 잘못되었습니다({1})");
PURI_PHRASE(missing_field, "the header lacks {0}", "헤더에 {0} 항목이 없습니다");
PURI_PHRASE(not_a_count, "{0} is not a whole number of at most 64 bits", "64비트 이하의 정수가 아닙니다: {0}");
PURI_PHRASE(above_max_value, "the value {0} is above the header's greatest, {1}",
            "값 {0:이|가} 헤더의 최댓값 {1}보다 큽니다");
PURI_PHRASE(outside_palette, "a pixel uses palette entry {0}, but the last is {1}",
            "팔레트의 마지막 번호는 {1}인데 {0}번을 쓰는 픽셀이 있습니다");
PURI_PHRASE(format_needs_file, "{0} cannot be read from a pipe; give it as a file",
            "{0} 형식은 파이프로 읽을 수 없습니다. 파일로 지정해 주세요");
PURI_PHRASE(tiff_block_too_large, "a row or tile of this TIFF is larger than the limit of 2 GB",
            "이 TIFF의 행이나 타일 하나가 한도인 2 GB를 넘습니다");
PURI_PHRASE(more_after_image, "more data follows the image, and was not read",
            "이미지 뒤에 데이터가 더 있지만 읽지 않았습니다");

PURI_PHRASE(
    extraneous_bytes, "passed over stray bytes between the JPEG's parts; cameras write those, but so can damage",
    "JPEG의 구획 사이에 있는 불필요한 바이트를 건너뛰었습니다. 카메라가 흔히 남기지만 손상 때문일 수도 있습니다");
PURI_PHRASE(chunk_dropped, "its transparency is invalid, and was not used ({0})",
            "투명도 정보가 잘못되어 사용하지 않았습니다({0})");
PURI_PHRASE(later_directories, "a later directory cannot be read, so a mask or a page may have been missed",
            "뒤쪽 디렉터리를 읽을 수 없어서 마스크나 페이지를 놓쳤을 수 있습니다");

// Pages, frames and orientation
PURI_PHRASE(first_of_frames, "only the first of its {0} pages or frames was read; --common reads them all",
            "페이지 또는 프레임 {0}개 가운데 첫 번째만 읽었습니다. --common을 쓰면 모두 읽습니다");
PURI_PHRASE(more_frames, "more frames follow, and only the first was read; --common reads them all",
            "뒤에 프레임이 더 있지만 첫 번째만 읽었습니다. --common을 쓰면 모두 읽습니다");
PURI_PHRASE(first_of_animation, "only the first of its {0} frames was read",
            "프레임 {0}개 가운데 첫 번째만 읽었습니다");
PURI_PHRASE(
    animation_not_composed,
    "its {0} frames are stored as changes to one another; write them out whole with: ffmpeg -i FILE frame%04d.png",
    "프레임 {0}개가 앞 프레임과의 차이로 저장되어 있습니다. ffmpeg -i FILE frame%04d.png 명령으로 온전한 프레임을 "
    "만들어 주세요");
PURI_PHRASE(
    several_parts, "it holds {0} rasters; --common reads them all, or pick one, as in: gdal_translate {1} one.vrt",
    "래스터가 {0}개 들어 있습니다. --common으로 모두 읽거나 다음처럼 하나를 고르세요: gdal_translate {1} one.vrt");
PURI_PHRASE(sizes_differ, "{0} has an image of {1}x{2}, but {3} starts with one of {4}x{5}; --common needs one size",
            "{0}에는 {1}x{2} 이미지가 있는데 {3}의 첫 이미지는 {4}x{5}입니다. --common은 크기가 모두 같아야 합니다");
PURI_PHRASE(places_differ,
            "{0} lies at another place on the map than {1}, but --common matches pixels by row and column alone",
            "{0}, {1} 파일은 지도상의 위치가 서로 다르지만 --common은 행과 열 번호로만 픽셀을 맞춥니다");
PURI_PHRASE(bands_differ_at_the_border,
            "some pixels at the border are 0 in only some bands, and count as 1; if 0 means no data, add --nodata 0",
            "가장자리에 일부 밴드만 0인 픽셀이 있고, 이런 픽셀은 1로 셉니다. 0이 결측값이라면 --nodata 0을 붙이세요");
PURI_PHRASE(shown_turned,
            "its orientation ({0}) shows it turned or mirrored, but the result is for the pixels as stored; "
            "--auto-orient follows it",
            "방향 정보({0})에 따르면 회전하거나 뒤집어 보여야 하지만 결과는 저장된 픽셀 기준입니다. --auto-orient를 "
            "쓰면 방향을 따릅니다");
PURI_PHRASE(orientation_comes_late, "its orientation comes after its pixels, too late for a pipe; give it as a file",
            "방향 정보가 픽셀 뒤에 있어서 파이프로는 적용할 수 없습니다. 파일로 지정해 주세요");
PURI_PHRASE(
    page_offset, "it has a page offset of {0},{1}, which the result leaves out; give ImageMagick +repage before -crop",
    "페이지 오프셋({0},{1})이 있지만 결과에는 반영하지 않았습니다. ImageMagick에서는 -crop 앞에 +repage를 쓰세요");
PURI_PHRASE(first_of_slices, "only the first of its {0} slices can be read; save them as ordinary pages",
            "슬라이스 {0}개 가운데 첫 번째만 읽을 수 있습니다. 일반 페이지로 저장해 주세요");
PURI_PHRASE(planes_as_bands, "its {0} planes are read as the bands of one image",
            "평면 {0}개를 한 이미지의 밴드로 읽었습니다");
PURI_PHRASE(an_animation, "an animation", "애니메이션");

// GDAL
PURI_PHRASE(format_needs_gdal, "puri reads a {0} file through GDAL: {1}", "{0} 파일은 GDAL을 통해 읽습니다. {1}");
PURI_PHRASE(rare_tiff_needs_gdal, "puri reads this TIFF's colour model, samples or compression through GDAL: {0}",
            "이 TIFF의 색 모델이나 샘플, 압축 방식은 GDAL을 통해 읽습니다. {0}");
PURI_PHRASE(other_formats_need_gdal, "; if it is a raster, {0}", ". 래스터라면 {0}");
PURI_PHRASE(portable_has_no_gdal,
            "use a puri built from source on Linux, since this self-contained one cannot load GDAL (gdal-bin)",
            "이 단일 실행 파일은 GDAL(gdal-bin)을 불러오지 못하므로 리눅스에서 소스로 빌드한 puri를 써 주세요");
PURI_PHRASE(mask_unread, "{0} may mark pixels as missing, but was not read: {1}",
            "결측 픽셀을 표시할 수 있는 정보({0})를 읽지 못했습니다. {1}");
PURI_PHRASE(appended_mask, "the mask after the JPEG's end", "JPEG 뒤에 붙은 마스크");
PURI_PHRASE(install_gdal, "install GDAL (the package gdal-bin on Debian and Ubuntu)",
            "GDAL을 설치해 주세요(데비안과 우분투의 패키지 이름은 gdal-bin)");
PURI_PHRASE(give_a_file, "give the image as a file, not a pipe", "파이프가 아닌 파일로 지정해 주세요");
PURI_PHRASE(side_car_broken,
            "{0} may mark pixels as missing, but it is cut off, damaged or for another image; mend it or remove it",
            "결측 픽셀을 표시할 수 있는 {0} 파일이 잘렸거나 손상되었거나 다른 이미지의 것입니다. 고치거나 지워 주세요");
PURI_PHRASE(gdal_cannot_use, "GDAL cannot use it with this image", "GDAL이 이 이미지에 적용하지 못합니다");
PURI_PHRASE(gdal_cannot_open, "GDAL cannot open this {0} file; if it is whole, convert it to PNG or TIFF ({1})",
            "GDAL이 이 {0} 파일을 열지 못합니다. 온전한 파일이라면 PNG나 TIFF로 변환해 주세요({1})");
PURI_PHRASE(vrt_source_unread, "a source of this VRT cannot be read, and puri reads none over the network: {0}",
            "이 VRT의 원본을 읽을 수 없습니다. 네트워크에 있는 원본은 읽지 않습니다: {0}");
PURI_PHRASE(gdal_warns, "GDAL warns: {0}", "GDAL의 경고: {0}");
PURI_PHRASE(gdal_not_loaded, "GDAL cannot be loaded; memory may be short, or its installation broken ({0})",
            "GDAL을 불러오지 못했습니다. 메모리가 부족하거나 설치가 깨졌을 수 있습니다({0})");
PURI_PHRASE(gdal_too_old, "the GDAL here lacks {0}; puri needs 3.0 or later",
            "설치된 GDAL에 {0} 함수가 없습니다. 3.0 이상이 필요합니다");
PURI_PHRASE(gdal_not_confined, "GDAL is not used, because this system cannot keep it off the network (seccomp: {0})",
            "이 시스템에서는 GDAL의 네트워크 접속을 막을 수 없어서 사용하지 않습니다(seccomp: {0})");

// Advice on the pixel rule
PURI_PHRASE(jpeg_needs_fuzz, "JPEG compression blurs the border's colour; try --fuzz 16",
            "JPEG 압축은 테두리의 색을 조금씩 바꿉니다. --fuzz 16을 써 보세요");
PURI_PHRASE(no_border,
            "no pixel on the edge has the background's colour; --fuzz N allows a difference, in the file's own scale",
            "가장자리에 배경색인 픽셀이 없습니다. --fuzz N으로 파일의 값 단위만큼 차이를 허용할 수 있습니다");
PURI_PHRASE(fuzz_is_slight, "--fuzz is in the file's own scale, which runs to {0}; you may mean --fuzz {1}%",
            "--fuzz는 파일의 값 단위(최대 {0})를 따릅니다. --fuzz {1}%를 뜻한 것이 아닌지 확인하세요");
PURI_PHRASE(no_such_entry, "the palette's entries run from 0 to {0}", "팔레트 번호는 0부터 {0}까지입니다");
PURI_PHRASE(no_palette, "--index needs a palette, and this has none; --value N picks a value",
            "--index는 팔레트가 있어야 쓸 수 있습니다. 값을 고르려면 --value N을 쓰세요");
PURI_PHRASE(too_wide_for_background, "a row is wider than the limit of 33,554,432 columns for --background",
            "행의 너비가 --background의 한도인 33,554,432열을 넘습니다");
PURI_PHRASE(jpeg_needs_threshold,
            "JPEG compression turns black into values near 0, which count as 1; try --threshold 16",
            "JPEG 압축은 검은색을 0에 가까운 값으로 바꾸는데, 그런 값도 1로 셉니다. --threshold 16을 써 보세요");
PURI_PHRASE(
    no_value_passes,
    "no pixel is 1: the values run from {0} to {1}; choose among them with --threshold, --value, --any-value or "
    "--invert",
    "1인 픽셀이 없습니다. 값의 범위는 {0}~{1}입니다. --threshold, --value, --any-value, --invert로 기준을 정해 보세요");
PURI_PHRASE(nothing_opaque, "no pixel is 1: the highest alpha is {0}, but opaque is {1}; try --min-alpha {0}",
            "1인 픽셀이 없습니다. 불투명 기준은 {1}인데 알파의 최댓값이 {0}입니다. --min-alpha {0} 옵션을 써 보세요");
PURI_PHRASE(all_missing,
            "no pixel is 1: each is nodata, NaN or transparent; --nodata and --min-alpha change what is missing",
            "1인 픽셀이 없습니다. 모든 픽셀이 nodata이거나 NaN이거나 투명합니다. --nodata와 --min-alpha로 기준을 바꿀 "
            "수 있습니다");

// The commands
PURI_PHRASE(rect_summary, "the largest rectangle of 1s in an image, an array or a board",
            "이미지, 배열, 보드에서 1로 이루어진 가장 큰 직사각형");
PURI_PHRASE(rect_details,
            "Prints the exact largest rectangle as WxH+X+Y, which ImageMagick's -crop takes. INPUT is a PNG, TIFF, "
            "JPEG, Netpbm or .npy file, any raster that GDAL reads, or a board of text. A pixel is 1 if it is not zero "
            "and the file does not mark "
            "it as missing. Among equals the top-most wins, then the left-most, then the widest.",
            "가장 큰 직사각형을 정확히 찾아 ImageMagick의 -crop에 넣을 수 있는 WxH+X+Y 형식으로 출력합니다. INPUT은 "
            "PNG, TIFF, JPEG, Netpbm, .npy 파일이나 GDAL이 읽는 래스터, 텍스트 보드입니다. 값이 0이 아니고 결측으로 "
            "표시되지 않은 픽셀이 "
            "1입니다. 넓이가 같으면 위쪽, 왼쪽, 폭이 넓은 것 순으로 고릅니다.");
PURI_PHRASE(ratio_option, "only rectangles of this shape, such as 16:9",
            "가로세로 비가 이것인 직사각형만 찾습니다 (예: 16:9)");
PURI_PHRASE(min_size_option, "only rectangles at least this wide and high",
            "가로와 세로가 이 크기 이상인 것만 찾습니다");
PURI_PHRASE(contains_option, "only rectangles that hold this pixel, counted from 0",
            "이 픽셀(0부터 셈)을 포함하는 것만 찾습니다");
PURI_PHRASE(top_option, "take the best, clear it, and repeat, K times", "가장 큰 것을 찾아 지우기를 K번 반복합니다");
PURI_PHRASE(preview_option, "draw the mask with the results outlined", "마스크에 결과를 표시한 그림을 저장합니다");
PURI_PHRASE(threshold_option, "a pixel is 1 if its value is at least N", "값이 N 이상인 픽셀을 1로 봅니다");
PURI_PHRASE(value_option, "a pixel is 1 if its value is N", "값이 N인 픽셀을 1로 봅니다");
PURI_PHRASE(any_value_option, "every pixel that is not missing is 1, black too",
            "결측이 아니면 검은색까지 모두 1로 봅니다");
PURI_PHRASE(invert_option, "flip the test of the value; a missing pixel stays 0",
            "값 판정을 뒤집습니다. 결측 픽셀은 그대로 0입니다");
PURI_PHRASE(nodata_option, "a pixel is missing if every band is V", "모든 밴드가 V인 픽셀을 결측으로 봅니다");
PURI_PHRASE(min_alpha_option, "a pixel is opaque from this alpha up", "알파가 N 이상이면 불투명으로 봅니다");
PURI_PHRASE(auto_orient_option, "work on the image as its EXIF or TIFF orientation shows it",
            "EXIF나 TIFF의 방향 정보대로 돌린 이미지에서 찾습니다");
PURI_PHRASE(index_option, "a pixel is 1 if it is this entry of the palette", "팔레트 번호가 N인 픽셀을 1로 봅니다");
PURI_PHRASE(background_option, "a pixel is 1 unless it is in a border of black, white or #rrggbb",
            "black, white, #rrggbb 색의 테두리가 아닌 픽셀을 1로 봅니다");
PURI_PHRASE(fuzz_option, "the border may differ from that by N, or by N%, in each channel",
            "테두리 색이 채널마다 N 또는 N%까지 달라도 됩니다");
PURI_PHRASE(common_option, "one answer that fits every input, page and frame",
            "모든 입력, 페이지, 프레임에 맞는 답 하나를 찾습니다");
PURI_PHRASE(margin_option, "keep N pixels of 1s on every side of the result", "결과의 사방에 1인 픽셀을 N칸 남깁니다");
PURI_PHRASE(align_option, "make x, y, width and height multiples of N", "x, y, 너비, 높이를 N의 배수로 맞춥니다");
PURI_PHRASE(colour_wanted, "black, white or #rrggbb", "black, white, #rrggbb 가운데 하나");
PURI_PHRASE(fuzz_wanted, "a number from 0 up in the file's own scale, or a percentage such as 5%",
            "파일의 값 단위로 0 이상의 수, 또는 5% 같은 백분율");
PURI_PHRASE(fuzz_needs_background, "--fuzz goes with --background", "--fuzz는 --background와 함께 써야 합니다");
PURI_PHRASE(pair_wanted, "two whole numbers from {1} up, as in {0}", "{1} 이상의 정수 두 개 (예: {0})");
PURI_PHRASE(preview_needs_one, "--preview takes one input, or --common",
            "--preview는 입력이 하나이거나 --common을 쓸 때만 쓸 수 있습니다");
PURI_PHRASE(nothing_fits, "no rectangle of 1s meets the constraints", "조건에 맞는 직사각형이 없습니다");
PURI_PHRASE(pixel_outside, "the pixel {0},{1} is outside the mask, which is {2}x{3}",
            "픽셀 {0},{1:은|는} {2}x{3} 마스크의 바깥에 있습니다");
PURI_PHRASE(rows_read, "{0}: {1:row|rows}", "{0}: {1}행");

}  // namespace puri::say
