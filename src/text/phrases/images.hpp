#pragma once

#include "text/phrase.hpp"

namespace puri::say {

// Files
PURI_PHRASE(format_not_read, "this is a {0} file; convert it to PNG, TIFF, JPEG, Netpbm, .npy or CSV",
            "{0} 파일은 읽지 못합니다. PNG, TIFF, JPEG, Netpbm, .npy, CSV 가운데 하나로 변환해 주세요");
PURI_PHRASE(cut_off, "the {0} data is cut off before its end", "{0} 데이터가 중간에 잘려 있습니다");
PURI_PHRASE(damaged, "the {0} data is damaged: {1}", "{0} 데이터가 손상되었습니다: {1}");
PURI_PHRASE(unsupported, "this {0} file has {1}, which puri does not read",
            "이 {0} 파일은 읽지 못합니다. 지원하지 않는 요소: {1}");
PURI_PHRASE(sample_kind, "an unusual kind of {0}-bit sample", "특수한 {0}비트 샘플");
PURI_PHRASE(colour_model, "the colour model {0}", "색 모델 {0}");
PURI_PHRASE(compression, "the compression {0}", "압축 방식 {0}");
PURI_PHRASE(format_version, "the version {0}", "버전 {0}");
PURI_PHRASE(array_type, "the type {0} instead of bool, integer or float", "bool, 정수, 실수가 아닌 자료형 {0}");
PURI_PHRASE(array_shape,
            "a mask has two dimensions, but this array has the shape ({0}); for a colour image, save image.any(axis=2)",
            "마스크는 2차원이어야 하는데 이 배열의 모양은 ({0})입니다. 컬러 이미지라면 image.any(axis=2)를 저장하세요");
PURI_PHRASE(bad_field, "{0} cannot be {1}", "{0} 값이 잘못되었습니다({1})");
PURI_PHRASE(missing_field, "the header lacks {0}", "헤더에 {0} 항목이 없습니다");
PURI_PHRASE(not_a_count, "{0} is not a whole number of at most 64 bits", "{0:은|는} 64비트 이하의 정수가 아닙니다");
PURI_PHRASE(above_max_value, "the value {0} is above the header's greatest, {1}",
            "값 {0:이|가} 헤더의 최댓값 {1}보다 큽니다");
PURI_PHRASE(tiff_needs_file, "a TIFF cannot be read from a pipe; give it as a file",
            "TIFF는 파이프로 읽을 수 없습니다. 파일로 지정해 주세요");
PURI_PHRASE(tiff_block_too_large, "a row or tile of this TIFF is larger than the limit of 2 GB",
            "이 TIFF의 행이나 타일 하나가 한도인 2 GB를 넘습니다");
PURI_PHRASE(more_after_image, "more data follows the image, and was not read",
            "이미지 뒤에 데이터가 더 있지만 읽지 않았습니다");

// Advice on the pixel rule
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
            "JPEG, Netpbm or .npy file, or a board of text. A pixel is 1 if it is not zero and the file does not mark "
            "it as missing. Among equals the top-most wins, then the left-most, then the widest.",
            "가장 큰 직사각형을 정확히 찾아 ImageMagick의 -crop에 넣을 수 있는 WxH+X+Y 형식으로 출력합니다. INPUT은 "
            "PNG, TIFF, JPEG, Netpbm, .npy 파일이나 텍스트 보드입니다. 값이 0이 아니고 결측으로 표시되지 않은 픽셀이 "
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
PURI_PHRASE(pair_wanted, "two whole numbers from {1} up, as in {0}", "{1} 이상의 정수 두 개 (예: {0})");
PURI_PHRASE(preview_needs_one, "--preview takes one input", "--preview는 입력이 하나일 때만 쓸 수 있습니다");
PURI_PHRASE(nothing_fits, "no rectangle of 1s meets the constraints", "조건에 맞는 직사각형이 없습니다");
PURI_PHRASE(pixel_outside, "the pixel {0},{1} is outside the mask, which is {2}x{3}",
            "픽셀 {0},{1:은|는} {2}x{3} 마스크의 바깥에 있습니다");
PURI_PHRASE(rows_read, "{0}: {1:row|rows}", "{0}: {1}행");

}  // namespace puri::say
