#pragma once

#include <arcade/Random.hpp>

#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <map>
#include <stdexcept>
#include <string>
#include <thread>

namespace arcade::rig {

/// Forwards one guest's UDP datagrams on the loopback interface, with a round trip of 150 ms, up to
/// 30 ms of jitter and 5% loss.
class LossyRelay {
public:
    /// `invite` is that of a host on 127.0.0.1.
    explicit LossyRelay(const std::string& invite)
        : socket_(socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0)) {
        host_.sin_port =
            htons(static_cast<std::uint16_t>(std::stoi(invite.substr(invite.rfind(':') + 1))));
        sockaddr_in address = guest_;
        socklen_t size = sizeof address;
        if (bind(socket_, asGeneric(address), size) != 0 ||
            getsockname(socket_, asGeneric(address), &size) != 0) {
            throw std::runtime_error("the relay cannot bind a loopback port");
        }
        invite_ = "arcade://127.0.0.1:" + std::to_string(ntohs(address.sin_port)) +
                  invite.substr(invite.rfind('/'));
        thread_ = std::jthread([this](const std::stop_token& token) { forwardDatagrams(token); });
    }
    LossyRelay(const LossyRelay&) = delete;
    LossyRelay& operator=(const LossyRelay&) = delete;
    ~LossyRelay() {
        thread_ = {};
        close(socket_);
    }

    /// The invite that leads through the relay.
    [[nodiscard]] const std::string& getInvite() const { return invite_; }
    /// In both directions, with the IP and UDP headers.
    [[nodiscard]] std::size_t getByteCount() const { return byteCount_; }

private:
    using Clock = std::chrono::steady_clock;

    static sockaddr* asGeneric(sockaddr_in& address) {
        return reinterpret_cast<sockaddr*>(&address);
    }

    void forwardDatagrams(const std::stop_token& token) {
        std::multimap<Clock::time_point, std::pair<sockaddr_in, std::string>> queue;
        for (Random random(1); !token.stop_requested();) {
            pollfd entry{socket_, POLLIN, 0};
            poll(&entry, 1, 2);
            char buffer[2048];
            sockaddr_in source{};
            socklen_t size = sizeof source;
            if (const ssize_t length =
                    recvfrom(socket_, buffer, sizeof buffer, 0, asGeneric(source), &size);
                length > 0) {
                const bool isFromHost = source.sin_port == host_.sin_port;
                guest_ = isFromHost ? guest_ : source;
                byteCount_ += static_cast<std::size_t>(length) + 28;
                if (random.below(100) >= 5) {
                    queue.emplace(Clock::now() + std::chrono::milliseconds(60 + random.below(31)),
                                  std::pair(isFromHost ? guest_ : host_,
                                            std::string(buffer, buffer + length)));
                }
            }
            while (!queue.empty() && queue.begin()->first <= Clock::now()) {
                auto [target, bytes] = queue.extract(queue.begin()).mapped();
                sendto(socket_, bytes.data(), bytes.size(), 0, asGeneric(target), sizeof target);
            }
        }
    }

    int socket_;
    sockaddr_in host_{AF_INET, 0, {htonl(INADDR_LOOPBACK)}}, guest_ = host_;
    std::string invite_;
    std::atomic<std::size_t> byteCount_ = 0;
    std::jthread thread_;
};

} // namespace arcade::rig
