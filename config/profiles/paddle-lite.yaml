product: Paddle Lite
package: paddle_lite
required: [description, reproduction, log, version]
kind_labels:
  bug: [type/bug-report, type/build]
  feature: [type/feature-request]
# Its log's levels below an error, and what it prints at every start.
noise: ['(?-i:\[[IW] +\d+/ *\d+ )', 'unknow cpu arch']
