from django import template

register = template.Library()


@register.simple_tag(takes_context=True)
def page_address(context: template.RequestContext, key: str, number: int) -> str:
    """This page's query with `key` changed. Django's `querystring` cannot take a variable key."""
    query = context.request.GET.copy()
    query[key] = str(number)
    return f"?{query.urlencode()}"
