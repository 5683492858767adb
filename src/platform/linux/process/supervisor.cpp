#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <cstring>
#include <stdexcept>

#include "platform/linux/clean_up.hpp"
#include "platform/linux/descriptor.hpp"
#include "platform/linux/process/server.hpp"
#include "platform/linux/process/watch.hpp"
#include "platform/process.hpp"

namespace gridsmith::platform {
namespace {

Descriptor memory_file(const char* name) { return Descriptor(checked(memfd_create(name, MFD_CLOEXEC))); }

void overwrite(int file, std::string_view bytes) {
  // A program shares its files' flags, and may have changed them.
  fcntl(file, F_SETFL, 0);
  checked(ftruncate(file, 0));
  lseek(file, 0, SEEK_SET);
  write_all(file, bytes);
  lseek(file, 0, SEEK_SET);
}

}  // namespace

/// The near end of a server, which ends when this does.
class Connection {
 public:
  explicit Connection(const std::optional<Sandbox>& sandbox) {
    start_server(sandbox);
    const std::optional<WatchReport> ready = receive();
    if (!ready && sandbox) throw SandboxError(read_memory_file(errors_.get()));
    if (ready && ready->start_error != 0) throw_system_error(ready->start_error);
  }

  /// Nothing if the server has gone.
  [[nodiscard]] std::optional<WatchReport> run(const Launch& launch, std::string_view input,
                                               const Allowance& allowance) {
    overwrite(words_.get(), encode_words(launch));
    overwrite(input_.get(), input);
    overwrite(output_.get(), "");
    overwrite(errors_.get(), "");
    const Order order{allowance, launch.command.size(), launch.environment.has_value()};
    return send(channel_.get(), &order, sizeof order, MSG_NOSIGNAL) == sizeof order ? receive() : std::nullopt;
  }

  [[nodiscard]] std::string output(std::uint64_t most_bytes) const {
    return read_memory_file(output_.get(), most_bytes);
  }
  [[nodiscard]] std::string errors() const { return read_memory_file(errors_.get()); }

 private:
  void start_server(const std::optional<Sandbox>& sandbox) {
    int ends[2];
    checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends));
    channel_ = Descriptor(ends[0]);
    const Descriptor far_end(ends[1]);
    const ServerFiles files{{input_.get(), output_.get(), errors_.get()}, far_end.get(), words_.get()};
    const SignalBlock block;
    const pid_t child = sandbox ? serve_in_sandbox(files, *sandbox) : checked(fork());
    if (child == 0) {
      channel_.close();
      serve_in_fork(files);
    }
    stop_.emplace([channel = ends[0], child] {
      shutdown(channel, SHUT_RDWR);
      TEMP_FAILURE_RETRY(waitpid(child, nullptr, 0));
    });
  }

  [[nodiscard]] std::optional<WatchReport> receive() const {
    WatchReport report;
    if (TEMP_FAILURE_RETRY(recv(channel_.get(), &report, sizeof report, 0)) != sizeof report) return std::nullopt;
    return report;
  }

  Descriptor words_ = memory_file("words");
  Descriptor input_ = memory_file("input");
  Descriptor output_ = memory_file("output");
  Descriptor errors_ = memory_file("errors");
  Descriptor channel_;
  std::optional<CleanUp> stop_;
};

struct Supervisor::State {
  std::optional<Sandbox> sandbox = {};
  std::optional<Connection> connection{std::in_place, sandbox};
};

Supervisor::Supervisor() : state_(new State{}) {}

Supervisor::Supervisor(const Sandbox& sandbox) : state_(new State{sandbox}) {}

Supervisor::~Supervisor() = default;

ProcessResult Supervisor::run(const Launch& launch, std::string_view input, const Allowance& allowance) {
  std::optional<Connection>& connection = state_->connection;
  if (!connection) connection.emplace(state_->sandbox);
  const std::optional<WatchReport> report = connection->run(launch, input, allowance);
  if (!report) {
    // Outside a sandbox a program can do that, and the next program is not to blame.
    connection.reset();
    throw std::runtime_error("the process that watches the program was killed");
  }
  if (report->start_error != 0) throw StartError(report->start_error, std::generic_category());
  if (report->write_error != 0) throw_system_error(report->write_error);
  ProcessResult result{report->ending, connection->output(allowance.output_bytes), connection->errors()};
  // Few programs leave anything, and a new sandbox is the surest way to be rid of it.
  if (report->has_leftovers) connection.reset();
  return result;
}

std::string describe_signal(int signal) { return strsignal(signal); }

}  // namespace gridsmith::platform
