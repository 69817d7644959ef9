#include "languages/c/as_on_judge.hpp"

#include <gtest/gtest.h>

namespace puri::languages {
namespace {

TEST(AsOnJudge, WidensOnlyABareLong) {
    EXPECT_EQ(with_judges_types("long a; unsigned long int b; vector<long> c; (long)d;"),
              "long long a; unsigned long long int b; vector<long long> c; (long long)d;");
    for (const std::string_view source :
         {"long long a; long /* very */ long b; long unsigned long c; long\nlong d;", "long double a; double long b;",
          "// long\n/* long */ auto along = \"long\";", "#include <long>\n", "#define long long long\nlong a;",
          "#define wide long \\\r\n long\n"}) {
        EXPECT_EQ(with_judges_types(source), source);
        EXPECT_EQ(line_of_bare_long(source), 0) << source;
    }
}

TEST(AsOnJudge, ADirectiveEndsWithItsLine) {
    EXPECT_EQ(with_judges_types("#define ll long // short\nlong a;"), "#define ll long long // short\nlong long a;");
    EXPECT_EQ(line_of_bare_long("long long a;\r\n/* long\n*/ long b;\nlong c;"), 3);
}

TEST(AsOnJudge, WidensWhatGoesWithALong) {
    EXPECT_EQ(with_judges_types("1L << 2ul, 0xEL, 3LL, 1.0L, 1e3L, stol(s), LONG_MAX"),
              "1LL << 2ull, 0xELL, 3LL, 1.0L, 1e3L, stoll(s), LLONG_MAX");
    EXPECT_EQ(with_judges_types(R"("%ld %-3lu %lld %lf %%ld %")"), R"("%lld %-3llu %lld %lf %%ld %")");
}

TEST(AsOnJudge, HidesWindowsNamesAndShowsThemAgain) {
    const std::string source = R"(scanf_s("scanf_s"); my_scanf_s();)";
    const std::string hidden = without_windows_names(source);
    EXPECT_FALSE(hidden.starts_with("scanf_s"));
    EXPECT_TRUE(hidden.ends_with(source));
    EXPECT_EQ(with_windows_names(hidden), source);
}

}  // namespace
}  // namespace puri::languages
