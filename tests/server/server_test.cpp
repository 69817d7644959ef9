// tests/open tries the guards and the page against the command. These need no page, so the sanitizers run them too.
#include "server/server.hpp"

#include <gmock/gmock.h>

#include "server/answer_stream.hpp"

namespace puri::server {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;

TEST(Keys, ATicketWorksOnceAndOnlyUntilItExpires) {
    Keys keys;
    const Keys::Time start;
    const std::string used = keys.issue_ticket(start);
    const std::string late = keys.issue_ticket(start);
    EXPECT_FALSE(keys.redeem("", start));
    EXPECT_TRUE(keys.redeem(used, start + Keys::ticket_life));
    EXPECT_FALSE(keys.redeem(used, start + Keys::ticket_life));
    EXPECT_FALSE(keys.redeem(late, start + Keys::ticket_life + std::chrono::seconds(1)));
}

TEST(Keys, TokensAreTheSameOnlyInEveryByte) {
    const std::string token = new_token();
    EXPECT_NE(token, new_token());
    EXPECT_TRUE(is_same_token(token, token));
    for (std::size_t i = 0; i < token.size(); ++i) {
        EXPECT_FALSE(is_same_token(std::string(token).replace(i, 1, "x"), token));
        EXPECT_FALSE(is_same_token(token.substr(0, i), token));
    }
}

TEST(Server, InvitesOnlyWhoeverHasItsSecretAndIsKnownByItsProof) {
    const EmbeddedFiles no_page;
    Server server(no_page, {});
    ASSERT_TRUE(server.listen(0));
    const Contact contact = server.contact();
    EXPECT_THAT(invitation_from(contact).value_or(Invitation()).for_the_user, EndsWith(contact.secret));
    EXPECT_FALSE(invitation_from({contact.port, new_token(), contact.proof}));
    EXPECT_FALSE(invitation_from({contact.port, contact.secret, new_token()}));
    EXPECT_FALSE(Server(no_page, {}).listen(contact.port));
}

TEST(AnswerStream, EndsWithTheAnswer) {
    std::string sent;
    stream_answer("explore", R"({"problem":"fraction","text":"14"})", {},
                  [&](std::string_view piece) { return !sent.append(piece).empty(); });
    EXPECT_THAT(sent, AllOf(HasSubstr(R"({"answer":{"answer":"2/4")"), EndsWith("}\n")));
}

TEST(AnswerStream, GivesUpTheWorkWhenALineCannotBeSent) {
    std::string sent;
    stream_answer("check",
                  R"json({"problem":"fraction","solution":{"language":"python","source":"while 1: pass"}})json", {},
                  [&](std::string_view piece) { return sent.append(piece).empty(); });
    EXPECT_THAT(sent, Not(HasSubstr("answer\":")));
    EXPECT_EQ(std::ranges::count(sent, '\n'), 1);
}

}  // namespace
}  // namespace puri::server
