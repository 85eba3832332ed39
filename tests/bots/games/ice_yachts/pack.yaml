id: ice_yachts
name: Ice Yachts
