format: 2
#       ^ error[newer-format] upgrade colt-leaflet
title: Pig
holograms: yes
