"""The text of the practice postings. The employers are fictional."""

BACKEND = """\
Juniper Freight settles payments between shippers and 9,000 small carriers. You will join the six engineers \
who run the ledger and the APIs around it.

What you will do
- Design and run the services that invoice shippers and pay carriers
- Keep our APIs fast as volume grows
- Review designs and mentor other engineers

Requirements
- 5+ years of backend engineering experience
- Strong Python
- Experience with Kafka or another event pipeline
- Experience tuning Postgres queries
- Experience building REST APIs

Nice to have
- Kubernetes and AWS
- Experience with gRPC

We pay $160,000 to $185,000 a year, and we sponsor visas."""

PLATFORM = """\
Marlow Energy balances home batteries against the grid. The platform team gives forty engineers a safe, \
quick way to ship.

What you will do
- Move our remaining services to Kubernetes
- Own the build and release pipeline
- Keep the cloud bill in proportion

Requirements
- 4+ years of software engineering experience
- Experience running services on Kubernetes and AWS
- Experience with Terraform
- Experience with CI, such as GitHub Actions
- Python or Go

Nice to have
- Prometheus and Grafana

We pay $155,000 to $180,000 a year."""

FIRMWARE = """\
Osprey Robotics builds drones that inspect wind turbines. You will write the firmware that flies them.

What you will do
- Write motor control and sensor drivers
- Bring up new boards with the hardware team

Requirements
- 7+ years of embedded development in C and C++
- Experience with FreeRTOS or Zephyr on ARM microcontrollers
- Knowledge of CAN, SPI and I2C
- Experience debugging with oscilloscopes and JTAG
- A degree in electrical engineering

Nice to have
- Rust
- DO-178C certification work"""
