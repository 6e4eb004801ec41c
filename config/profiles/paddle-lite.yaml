product: Paddle Lite
package: paddle_lite
required: [description, reproduction, log, version]
kind_labels:
  bug: [type/bug-report, type/build]
  feature: [type/feature-request]
# Its log's levels below an error, and what it prints at every start.
noise: ['(?-i:\[[IW] +\d+/ *\d+ )', 'unknow cpu arch']
packages:
  paddle_lite:
    names: [paddle lite, lite, 预测库, opt]
    value: '<version>|<commit>|<branch>'
    formats:
      release: {regex: '(?:release/|paddle-lite/releases/download/)(v2\.\d{1,2}(?:\.\d)?)', example: release/v2.10}
