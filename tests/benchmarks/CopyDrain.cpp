// The baseline: reads a table by binary COPY over several connections, and throws it away.
// Usage: copy-drain URL TABLE PAGES CONNECTIONS [patient]
// A patient drain is not woken for every 8 kB, and neither is Lakehand. That spares the server too.

#include <atomic>
#include <format>
#include <libpq-fe.h>
#include <poll.h>
#include <print>
#include <string>
#include <sys/socket.h>
#include <thread>
#include <vector>

namespace {

void awaitPlenty(int socket)
{
    const int plenty = 256 << 10;
    setsockopt(socket, SOL_SOCKET, SO_RCVLOWAT, &plenty, sizeof plenty);
    pollfd request{socket, POLLIN, 0};
    poll(&request, 1, 3);
}

/// The number of rows, or -1.
long drain(const char *url, const std::string &query, bool isPatient)
{
    PGconn *connection = PQconnectdb(url);
    PQclear(PQexec(connection, ("COPY (" + query + ") TO STDOUT (FORMAT binary)").c_str()));
    long messages = 0;
    for (int length = 0, emptyReads = 0; length >= 0;) {
        char *message = nullptr;
        length = PQgetCopyData(connection, &message, isPatient ? 1 : 0);
        PQfreemem(message);
        messages += length > 0 ? 1 : 0;
        emptyReads = length == 0 ? emptyReads + 1 : 0;
        if (emptyReads > 1)
            awaitPlenty(PQsocket(connection));
        if (length == 0 && PQconsumeInput(connection) == 0)
            break;
    }
    const int any = 1;
    setsockopt(PQsocket(connection), SOL_SOCKET, SO_RCVLOWAT, &any, sizeof any);
    PGresult *result = PQgetResult(connection);
    const bool succeeded = PQresultStatus(result) == PGRES_COMMAND_OK;
    PQclear(result);
    PQfinish(connection);
    return succeeded ? messages - 1 : -1; // The last message is the trailer.
}

} // namespace

int main(int argc, char **argv)
{
    if (argc < 5)
        return 2;
    const long pages = std::stol(argv[3]);
    const long connections = std::stol(argv[4]);
    std::atomic<long> rows = 0;
    {
        std::vector<std::jthread> readers;
        for (long i = 0; i < connections; ++i) {
            const std::string query = std::format("SELECT * FROM {} WHERE ctid >= '({},0)' AND ctid < '({},0)'",
                                                  argv[2], pages * i / connections, pages * (i + 1) / connections);
            readers.emplace_back([&, query] { rows += drain(argv[1], query, argc > 5); });
        }
    }
    std::println("{}", rows.load());
}
