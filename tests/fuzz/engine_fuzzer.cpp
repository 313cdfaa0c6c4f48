#include "battleship/cli/engine.h"
#include "common/text.h"
#include "fuzzers.h"

#include <sstream>

namespace gridfire::cli {
namespace {

// A small board and a quick level, so that the time goes into the protocol. The input may change both.
constexpr std::string_view kOpening = "rules 6 6 apart 3,2,1\nlevel captain\n";

std::string serve(const std::string& input)
{
    std::istringstream in(input);
    std::ostringstream out;
    Engine(Seed{1}).serve(in, out);
    return out.str();
}

/// Counting a large board's layouts takes seconds under the sanitizers, and would use up the whole run.
bool isTooSlow(std::string_view line, const Engine& engine)
{
    constexpr int kLargestCountedArea = 49;
    const std::string text = lowercased(line);
    return engine.rules().board.area() > kLargestCountedArea &&
           (text.find("odds") != std::string::npos || text.find("go") != std::string::npos);
}

/// Plays the session line by line, then again as a stream without the lines that were refused.
void checkSession(const std::string& session)
{
    Engine engine(Seed{1});
    std::string acceptedLines;
    std::string acceptedReplies;
    for (const std::string_view line : splitWords(session, "\r\n")) {
        if (isTooSlow(line, engine))
            continue;
        const auto reply = engine.respond(line);
        if (reply) {
            require(reply->find('\n') == std::string::npos, "a reply is one line");
            if (reply->starts_with("error "))
                continue;
            require(*reply == "ok" || reply->starts_with("ok "), "a reply is ok or error");
            acceptedReplies += *reply + '\n';
        }
        acceptedLines.append(line).push_back('\n');
        if (engine.done())
            break;
    }
    require(serve(acceptedLines) == acceptedReplies, "an error changes nothing");
}

} // namespace
} // namespace gridfire::cli

void gridfire::fuzz::engine(const QByteArray& bytes)
{
    cli::checkSession(std::string(cli::kOpening) + bytes.toStdString());
}
