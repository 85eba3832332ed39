"""The rules language. Each word is one class, which gives its schema, its checks, its English and its lowering."""
