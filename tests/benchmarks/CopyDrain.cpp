// The baseline: reads a table by binary COPY over several connections, and throws it away.
// Usage: copy-drain URL TABLE PAGES CONNECTIONS

#include <atomic>
#include <format>
#include <libpq-fe.h>
#include <print>
#include <string>
#include <thread>
#include <vector>

namespace {

/// The number of rows, or -1.
long drain(const char *url, const std::string &query)
{
    PGconn *connection = PQconnectdb(url);
    PQclear(PQexec(connection, ("COPY (" + query + ") TO STDOUT (FORMAT binary)").c_str()));
    long messages = 0;
    for (char *message = nullptr; PQgetCopyData(connection, &message, 0) > 0; ++messages)
        PQfreemem(message);
    PGresult *result = PQgetResult(connection);
    const bool succeeded = PQresultStatus(result) == PGRES_COMMAND_OK;
    PQclear(result);
    PQfinish(connection);
    return succeeded ? messages - 1 : -1; // The last message is the trailer.
}

} // namespace

int main(int argc, char **argv)
{
    if (argc != 5)
        return 2;
    const long pages = std::stol(argv[3]);
    const long connections = std::stol(argv[4]);
    std::atomic<long> rows = 0;
    {
        std::vector<std::jthread> readers;
        for (long i = 0; i < connections; ++i) {
            const std::string query = std::format("SELECT * FROM {} WHERE ctid >= '({},0)' AND ctid < '({},0)'",
                                                  argv[2], pages * i / connections, pages * (i + 1) / connections);
            readers.emplace_back([&, query] { rows += drain(argv[1], query); });
        }
    }
    std::println("{}", rows.load());
}
